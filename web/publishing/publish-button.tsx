import { Rocket, Undo2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { ApiError } from '../../api/contract/client.js';
import { publishGoal } from '../../api/contract/publishing.js';
import { callApi } from '../lib/api.js';
import { Checkbox, DialogButton } from '../ui/forms.js';

export function PublishButton({
  goalId,
  version,
  isRollback,
}: {
  goalId: string;
  version: number;
  isRollback?: boolean;
}): ReactNode {
  const [hasBreakingChanges, setHasBreakingChanges] = useState(false);
  const actionLabel = isRollback ? 'Roll back to' : 'Publish';

  async function publishVersion(form: FormData): Promise<void> {
    const body = {
      version,
      callees_consented: true,
      allow_breaking: form.has('breaking'),
    } as const;
    await callApi(publishGoal, { params: { id: goalId }, body }).catch((error: unknown) => {
      const breakingChanges = error instanceof ApiError && error.details.breaking_changes;
      if (!Array.isArray(breakingChanges)) throw error;
      setHasBreakingChanges(true);
      throw new Error(`This would break the systems that use it. ${breakingChanges.join(' ')}`);
    });
  }

  return (
    <DialogButton
      label={`${actionLabel} version ${version}`}
      variant={isRollback ? 'secondary' : 'primary'}
      icon={isRollback ? Undo2 : Rocket}
      title={`${actionLabel} version ${version}?`}
      submitLabel={isRollback ? 'Roll back' : 'Publish'}
      onSubmit={publishVersion}
    >
      <p>
        Your own systems can then place calls with this script, with no approval for each. Calls
        that are already accepted keep their version.
      </p>
      <Checkbox required>The people it will call have consented to these calls.</Checkbox>
      {hasBreakingChanges && (
        <Checkbox name="breaking" required>
          The systems that use it are ready for this change.
        </Checkbox>
      )}
    </DialogButton>
  );
}
