import { FileText, Upload } from 'lucide-react';
import { useRef, type ComponentProps, type ReactNode } from 'react';
import { addMaterial, removeMaterial, type MaterialResponse } from '../../api/contract/hotlines.js';
import { callApi, useApiMutation, type ApiMutation } from '../lib/api.js';
import { formatPlural } from '../lib/format.js';
import { readUpload } from '../lib/upload.js';
import { DialogButton } from '../ui/forms.js';
import { Button, Card } from '../ui/primitives.js';
import { EmptyState, ErrorNotice, getErrorMessage } from '../ui/states.js';

/**
 * Uploads `files` sequentially. A failed upload does not stop the others; all errors are thrown
 * together at the end.
 */
export function useMaterialUpload(): ApiMutation<{ goalId: string; files: File[] }, void> {
  return useApiMutation(async ({ goalId, files }: { goalId: string; files: File[] }) => {
    const errorMessages: string[] = [];
    for (const file of files) {
      await readUpload(file, addMaterial)
        .then((body) => callApi(addMaterial, { params: { id: goalId }, body }))
        .catch((error: Error) => errorMessages.push(getErrorMessage(error)));
    }
    if (errorMessages.length > 0) throw new Error(errorMessages.join(' '));
  });
}

export function FilePickerButton({
  onFilesSelected,
  ...buttonProps
}: ComponentProps<typeof Button> & {
  onFilesSelected(this: void, files: File[]): void;
}): ReactNode {
  const inputRef = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button {...buttonProps} onClick={() => inputRef.current?.click()} />
      <input
        ref={inputRef}
        type="file"
        hidden
        multiple
        accept=".md,.markdown,.txt,.html,.htm,.pdf,.docx,.csv"
        onChange={({ target }) => {
          onFilesSelected([...(target.files ?? [])]);
          // Reset the value so that selecting the same file again fires a change event.
          target.value = '';
        }}
      />
    </>
  );
}

export function AddMaterialsButton({ goalId }: { goalId: string }): ReactNode {
  const uploadMutation = useMaterialUpload();
  return (
    <>
      <FilePickerButton
        icon={Upload}
        isLoading={uploadMutation.isPending}
        onFilesSelected={(files) => uploadMutation.mutate({ goalId, files })}
      >
        Add files
      </FilePickerButton>
      <ErrorNotice error={uploadMutation.error} />
    </>
  );
}

export function MaterialsCard({
  goalId,
  materials,
}: {
  goalId: string;
  materials: MaterialResponse[];
}): ReactNode {
  return (
    <Card
      flush
      title="Files"
      hint="Each change makes a new version."
      actions={<AddMaterialsButton goalId={goalId} />}
    >
      {materials.length === 0 && (
        <EmptyState icon={FileText} title="No files yet">
          Add your policies, prices and FAQs as PDF, Word, Markdown, HTML, text or CSV.
        </EmptyState>
      )}
      <ul className="divided">
        {materials.map(({ id, filename, passages, warnings }) => (
          <li key={id} className="list-row">
            <span className="avatar">
              <FileText />
            </span>
            <div className="grow">
              <strong>{filename}</strong>
              <p className="muted small">
                {formatPlural(passages, 'passage')}. {warnings.join(' ')}
              </p>
            </div>
            <DialogButton
              label="Remove"
              variant="ghost"
              title={`Remove ${filename}?`}
              submitLabel="Remove it"
              destructive
              onSubmit={() => callApi(removeMaterial, { params: { id: goalId, material: id } })}
            >
              <p>
                The next version will not know what it says. The live version keeps it until you
                replace that.
              </p>
            </DialogButton>
          </li>
        ))}
      </ul>
    </Card>
  );
}
