import { Rocket } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link, useNavigate, useSearchParams } from 'react-router';
import { MappingErrorDetails, previewCampaign } from '../../api/contract/campaigns.js';
import { ApiError } from '../../api/contract/client.js';
import { listGoals, type PublishedGoal } from '../../api/contract/published-goals.js';
import { callApi, useApiQuery } from '../lib/api.js';
import { formatLabel } from '../lib/format.js';
import { readUpload } from '../lib/upload.js';
import { Checkbox, Field, Form, getFormText } from '../ui/forms.js';
import { Page } from '../ui/page.js';
import { Card } from '../ui/primitives.js';
import { EmptyState, QueryBoundary } from '../ui/states.js';

const SPREADSHEET_EXTENSIONS = '.csv,.tsv,.txt,.xlsx';

function ColumnMappingFields({ columns, mapping, variables }: MappingErrorDetails): ReactNode {
  const renderColumnSelect = (
    name: string,
    emptyLabel: string,
    defaultColumn = '',
    required = false,
  ): ReactNode => (
    <select name={name} defaultValue={defaultColumn} required={required}>
      <option value="">{emptyLabel}</option>
      {columns.map((column, index) => (
        <option key={index} value={column}>
          {column}
        </option>
      ))}
    </select>
  );
  return (
    <fieldset className="stack">
      <legend>Which column holds what? Your choice is remembered.</legend>
      <Field label="Phone number">
        {renderColumnSelect('phone', 'Choose a column', mapping.phone, true)}
      </Field>
      {variables.map(({ name, required }) => {
        const [firstColumn, ...otherColumns] = mapping.variables[name] ?? [];
        return (
          <div key={name} className="field-row">
            <Field label={formatLabel(name)}>
              {renderColumnSelect(
                `variable:${name}`,
                required ? 'Choose a column' : 'Leave it out',
                firstColumn,
                required,
              )}
            </Field>
            {(otherColumns.length > 0 ? otherColumns : ['']).map((column, index) => (
              <Field key={index} label="Joined with">
                {renderColumnSelect(`variable:${name}`, 'Nothing more', column)}
              </Field>
            ))}
          </div>
        );
      })}
    </fieldset>
  );
}

function CampaignOptionFields(): ReactNode {
  return (
    <details className="disclosure">
      <summary>Retries, limits and formats</summary>
      <div className="stack">
        <div className="field-row">
          <Field label="Tries for each row">
            <input name="max_dials" type="number" min={1} max={3} placeholder="2" />
          </Field>
          <Field label="Minutes between tries">
            <input name="redial_after_minutes" type="number" min={5} max={1440} placeholder="60" />
          </Field>
          <Field label="Spend at most, in $">
            <input name="max_spend_usd" type="number" min={0.01} step="any" />
          </Field>
        </div>
        <div className="field-row">
          <Field label="03/04 means">
            <select name="day_first">
              <option value="">Work it out</option>
              <option value="true">3 April</option>
              <option value="false">March 4</option>
            </select>
          </Field>
          <Field label="9:30 means">
            <select name="clock_24">
              <option value="">Work it out</option>
              <option value="true">Morning (24-hour clock)</option>
            </select>
          </Field>
        </div>
        <Field
          label="Free slots"
          hint="A spreadsheet of times that the agent may offer to someone who cannot make theirs."
        >
          <input name="free_slots" type="file" accept={SPREADSHEET_EXTENSIONS} />
        </Field>
        <Checkbox name="call_again">Also call rows that an earlier campaign called.</Checkbox>
      </div>
    </details>
  );
}

function UploadForm({ goals }: { goals: PublishedGoal[] }): ReactNode {
  const navigate = useNavigate();
  const [searchParams] = useSearchParams();
  const [mappingRequest, setMappingRequest] = useState<MappingErrorDetails>();

  async function submitPreview(form: FormData): Promise<void> {
    const readNumber = (name: string): number | undefined =>
      Number(getFormText(form, name)) || undefined;
    const readBoolean = (name: string): boolean | undefined =>
      getFormText(form, name) ? getFormText(form, name) === 'true' : undefined;
    const readMappedColumns = (name: string): string[] =>
      (form.getAll(`variable:${name}`) as string[]).filter(Boolean);
    const freeSlotsFile = form.get('free_slots') as File;
    const body = {
      goal_id: getFormText(form, 'goal'),
      file: await readUpload(form.get('file') as File, previewCampaign),
      free_slots: freeSlotsFile.name ? await readUpload(freeSlotsFile, previewCampaign) : undefined,
      mapping: mappingRequest && {
        phone: getFormText(form, 'phone'),
        variables: Object.fromEntries(
          mappingRequest.variables.map(({ name }) => [name, readMappedColumns(name)]),
        ),
      },
      max_dials: readNumber('max_dials'),
      redial_after_minutes: readNumber('redial_after_minutes'),
      max_spend_usd: readNumber('max_spend_usd'),
      day_first: readBoolean('day_first'),
      clock_24: readBoolean('clock_24'),
      call_again: form.has('call_again'),
    };
    try {
      await navigate(`/campaigns/${(await callApi(previewCampaign, { body })).id}`);
    } catch (error) {
      const errorDetails =
        error instanceof ApiError && MappingErrorDetails.safeParse(error.details).data;
      if (!errorDetails || mappingRequest) throw error;
      setMappingRequest(errorDetails);
    }
  }

  const resetMapping = (): void => setMappingRequest(undefined);
  return (
    <Form submitLabel="Preview the calls" onSubmit={submitPreview}>
      <Field label="What are the calls for?">
        <select
          name="goal"
          defaultValue={searchParams.get('goal') ?? undefined}
          onChange={resetMapping}
        >
          {goals.map(({ id, title, description }) => (
            <option key={id} value={id}>
              {title ?? description}
            </option>
          ))}
        </select>
      </Field>
      <Field
        label="Spreadsheet"
        hint="CSV or Excel, up to 5 MB: a row for each call, under a row of headings."
      >
        <input
          name="file"
          type="file"
          accept={SPREADSHEET_EXTENSIONS}
          required
          onChange={resetMapping}
        />
      </Field>
      {mappingRequest && <ColumnMappingFields {...mappingRequest} />}
      <CampaignOptionFields />
    </Form>
  );
}

export function NewCampaignPage(): ReactNode {
  return (
    <Page
      title="New campaign"
      backLink={['/campaigns', 'Campaigns']}
      subtitle="Nothing rings until you have seen the preview and approved it."
    >
      <div className="readable-width">
        <Card>
          <QueryBoundary query={useApiQuery(listGoals, { query: { limit: 100 } })}>
            {({ data }) =>
              data.length > 0 ? (
                <UploadForm goals={data} />
              ) : (
                <EmptyState
                  icon={Rocket}
                  title="First publish a script"
                  action={
                    <Link className="button primary" to="/chat/new">
                      Ask in the chat
                    </Link>
                  }
                >
                  A campaign uses a reusable Goal. Ask for one, such as “Make a reusable Goal that
                  confirms appointments”, and publish it.
                </EmptyState>
              )
            }
          </QueryBoundary>
        </Card>
      </div>
    </Page>
  );
}
