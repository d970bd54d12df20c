import * as z from 'zod';

export const Scalar = z.union([z.string(), z.number(), z.boolean()]);
export type Scalar = z.infer<typeof Scalar>;

export const FieldValues = z.record(z.string(), Scalar);
export type FieldValues = z.infer<typeof FieldValues>;

export const Field = z.object({
  name: z
    .string()
    .regex(/^[A-Za-z][A-Za-z0-9_]{0,63}$/)
    .describe('snake_case.'),
  type: z
    .enum(['string', 'number', 'integer', 'boolean', 'datetime'])
    .describe('datetime is a local date and time, YYYY-MM-DDTHH:MM.'),
  description: z.string().max(1000),
  options: z.array(z.string()).max(50).describe('The only values of a string field, or empty.'),
  required: z.boolean(),
});
export type Field = z.infer<typeof Field>;

const LocalDateTime = z.iso.datetime({ local: true, precision: -1 }).length(16);

export function buildValueSchema({ type, options }: Field): z.ZodType<Scalar> {
  if (type === 'string') return options.length > 0 ? z.enum(options) : z.string();
  return { number: z.number(), integer: z.int(), boolean: z.boolean(), datetime: LocalDateTime }[
    type
  ];
}

export function buildFieldsSchema(fields: Field[]): z.ZodObject {
  const entries = fields.map((field) => {
    const value = buildValueSchema(field).describe(field.description);
    return [field.name, field.required ? value : value.optional()] as const;
  });
  return z.strictObject(Object.fromEntries(entries));
}

export function buildFieldsJsonSchema(fields: Field[]): Record<string, z.core.util.JSONType> {
  const schema = z.toJSONSchema(buildFieldsSchema(fields));
  delete schema.$schema;
  return schema as Record<string, z.core.util.JSONType>;
}
