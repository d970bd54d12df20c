import { X, type LucideIcon } from 'lucide-react';
import { useId, useState, type ComponentProps, type ReactNode } from 'react';
import { useApiMutation } from '../lib/api.js';
import { Button, type ButtonVariant } from './primitives.js';
import { ErrorNotice } from './states.js';

export const getFormText = (form: FormData, name: string): string =>
  ((form.get(name) as string | null) ?? '').trim();

export function Field({
  label,
  hint,
  children,
}: {
  label: string;
  hint?: string;
  children: ReactNode;
}): ReactNode {
  return (
    <label className="field">
      <span>{label}</span>
      {children}
      {hint && <small className="muted">{hint}</small>}
    </label>
  );
}

export function Checkbox({ children, ...inputProps }: ComponentProps<'input'>): ReactNode {
  return (
    <label className="checkbox">
      <input type="checkbox" {...inputProps} />
      <span>{children}</span>
    </label>
  );
}

interface FormProps {
  submitLabel: string;
  variant?: ButtonVariant;
  onSubmit(this: void, form: FormData): Promise<unknown>;
  onSuccess?(this: void): void;
  onCancel?(this: void): void;
  children?: ReactNode;
}

export function Form({
  submitLabel,
  variant = 'primary',
  onSubmit,
  onSuccess,
  onCancel,
  children,
}: FormProps): ReactNode {
  const mutation = useApiMutation(onSubmit);
  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        mutation.mutate(new FormData(event.currentTarget), { onSuccess });
      }}
    >
      {children}
      <ErrorNotice error={mutation.error} />
      <div className="row">
        <Button type="submit" variant={variant} isLoading={mutation.isPending}>
          {submitLabel}
        </Button>
        {onCancel && (
          <Button variant="ghost" onClick={onCancel}>
            Not now
          </Button>
        )}
      </div>
    </form>
  );
}

const showModal = (dialog: HTMLDialogElement | null): void => dialog?.showModal();

interface DialogProps {
  title: string;
  onClose(this: void): void;
  children(this: void, closeDialog: () => void): ReactNode;
}

function Dialog({ title, onClose, children }: DialogProps): ReactNode {
  const id = useId();
  // Use the native close() rather than unmounting, so that the browser restores focus to the
  // opener.
  const closeDialog = (): void =>
    (document.getElementById(id) as HTMLDialogElement | null)?.close();
  return (
    <dialog id={id} ref={showModal} onClose={onClose} aria-label={title}>
      <div className="stack">
        <h2>{title}</h2>
        {children(closeDialog)}
      </div>
      <Button variant="ghost" icon={X} aria-label="Close" onClick={closeDialog} />
    </dialog>
  );
}

interface DialogButtonProps extends Pick<FormProps, 'submitLabel' | 'onSubmit' | 'children'> {
  label: string;
  title: string;
  variant?: ButtonVariant;
  icon?: LucideIcon;
  destructive?: boolean;
}

/** A button that opens a modal form or confirmation, and calls `onSubmit` when it is submitted. */
export function DialogButton({
  label,
  title,
  variant,
  icon,
  destructive,
  ...formProps
}: DialogButtonProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button variant={variant} icon={icon} onClick={() => setOpen(true)}>
        {label}
      </Button>
      {isOpen && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          {(closeDialog) => (
            <Form
              {...formProps}
              variant={destructive ? 'danger' : 'primary'}
              onSuccess={closeDialog}
              onCancel={closeDialog}
            />
          )}
        </Dialog>
      )}
    </>
  );
}

interface ActionButtonProps {
  onClick(this: void): Promise<unknown>;
  variant?: ButtonVariant;
  icon?: LucideIcon;
  children: ReactNode;
}

/** A button that runs `onClick` as a mutation, and shows its pending state and error. */
export function ActionButton({ onClick, ...buttonProps }: ActionButtonProps): ReactNode {
  const mutation = useApiMutation(onClick);
  return (
    <>
      <Button {...buttonProps} isLoading={mutation.isPending} onClick={() => mutation.mutate()} />
      <ErrorNotice error={mutation.error} />
    </>
  );
}

/** Calls `onSearch` with the text on Enter, and with no argument when the input is cleared. */
export function SearchInput({
  label,
  onSearch,
}: {
  label: string;
  onSearch(this: void, text?: string): void;
}): ReactNode {
  return (
    <input
      type="search"
      aria-label={label}
      placeholder={`${label}, then press Enter`}
      onChange={({ target }) => !target.value && onSearch()}
      onKeyDown={({ key, currentTarget }) =>
        key === 'Enter' && onSearch(currentTarget.value.trim() || undefined)
      }
    />
  );
}
