const THEME_STORAGE_KEY = 'ringfence-theme';

/** Applies the stored theme, or the system theme if none is stored. */
export function applyTheme(): void {
  document.documentElement.dataset.theme = localStorage.getItem(THEME_STORAGE_KEY) ?? 'system';
}

export function toggleTheme(): void {
  const systemTheme = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
  const nextTheme =
    (localStorage.getItem(THEME_STORAGE_KEY) ?? systemTheme) === 'dark' ? 'light' : 'dark';
  if (nextTheme === systemTheme) localStorage.removeItem(THEME_STORAGE_KEY);
  else localStorage.setItem(THEME_STORAGE_KEY, nextTheme);
  applyTheme();
}
