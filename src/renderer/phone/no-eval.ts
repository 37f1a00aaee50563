import { config } from 'zod';

// Before any schema is made: zod would otherwise try `eval`, and the content security policy would report it.
config({ jitless: true });
