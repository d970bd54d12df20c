type LogFunction = (fields: object, message: string) => void;

export type Logger = Record<'info' | 'warn' | 'error', LogFunction>;
