import type { RoleName } from '../../ports/language-model.js';
import { runRole, type ModelContext, type Role } from '../roles/role.js';

export interface EvalCase {
  role: RoleName;
  name: string;
  /**
   * Resolves to a failure description, or null if the case passes. No model takes part in scoring.
   */
  run(context: ModelContext): Promise<string | null>;
}

export function defineRoleCase<Input, Output>(
  role: Role<Input, Output>,
  name: string,
  input: Input,
  isExpected: (output: Output) => boolean,
): EvalCase {
  return {
    role: role.name,
    name,
    async run(context) {
      const output = await runRole(role, input, context);
      return isExpected(output) ? null : `It answered ${JSON.stringify(output).slice(0, 300)}`;
    },
  };
}
