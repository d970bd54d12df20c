import type { ReactNode } from 'react';
import { Navigate, useParams } from 'react-router';
import { ApiKeysTab } from '../accounts/api-keys-tab.js';
import { Page, Tabs } from '../ui/page.js';
import { WebhooksTab } from '../webhooks/webhooks-tab.js';
import { PatternsTab } from './patterns-tab.js';
import { SuppressionsTab } from './suppressions-tab.js';

const TABS = [
  ['keys', 'API keys', ApiKeysTab],
  ['webhooks', 'Webhooks', WebhooksTab],
  ['do-not-call', 'Do not call', SuppressionsTab],
  ['patterns', 'Patterns', PatternsTab],
] as const;

export function SettingsPage(): ReactNode {
  const { tab } = useParams();
  const Content = TABS.find(([path]) => path === tab)?.[2];
  if (!Content) return <Navigate to="/settings/keys" replace />;
  return (
    <Page title="Settings">
      <Tabs name="Settings" tabs={TABS.map(([path, name]) => [`/settings/${path}`, name])} />
      <Content />
    </Page>
  );
}
