import { FileText, X } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { Link } from 'react-router';
import { useMaterialUpload } from '../hotlines/materials.js';
import { Button, Notice } from '../ui/primitives.js';
import { ErrorNotice } from '../ui/states.js';

interface AttachmentsProps {
  files: File[];
  setFiles(this: void, files: File[]): void;
  /** The conversation's hotline Goal. The upload of `files` is deferred while this is undefined. */
  goalId?: string;
}

export function Attachments({ files, setFiles, goalId }: AttachmentsProps): ReactNode {
  const { mutate: uploadFiles, isPending, isSuccess, variables, error } = useMaterialUpload();
  useEffect(() => {
    if (!goalId || files.length === 0) return;
    setFiles([]);
    uploadFiles({ goalId, files });
  }, [goalId, files, setFiles, uploadFiles]);
  const fileNames = variables?.files.map(({ name }) => name).join(', ');
  return (
    <>
      <ErrorNotice error={error} />
      {isPending && <Notice tone="live">Reading {fileNames}…</Notice>}
      {isSuccess && (
        <p className="muted small truncate" role="status">
          Added to the hotline: {fileNames}
        </p>
      )}
      {files.length > 0 && (
        <Notice>
          {files.map((file, index) => (
            <div key={index} className="row">
              <FileText />
              <span className="grow truncate">{file.name}</span>
              <Button
                variant="ghost"
                icon={X}
                aria-label={`Remove ${file.name}`}
                onClick={() => setFiles(files.toSpliced(index, 1))}
              />
            </div>
          ))}
          <p className="small">
            These go to the hotline that you ask for here. To ring a list of people,{' '}
            <Link to="/campaigns/new">start a campaign</Link>.
          </p>
        </Notice>
      )}
    </>
  );
}
