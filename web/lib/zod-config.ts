import { config } from 'zod';

// Zod otherwise calls `new Function`, which the Content Security Policy forbids. Import this before
// any schema.
config({ jitless: true });
