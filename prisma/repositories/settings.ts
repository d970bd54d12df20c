import { Repository } from './repository.js';

export const DIALING_FROZEN_KEY = 'dialing_frozen';

export class SettingRepository extends Repository {
  async get(key: string): Promise<string | undefined> {
    return (await this.db.client.setting.findUnique({ where: { key } }))?.value;
  }

  async set(key: string, value: string): Promise<void> {
    await this.db.client.setting.upsert({
      where: { key },
      create: { key, value },
      update: { value },
    });
  }

  /** Returns the stored value, which is `value` only if the key was absent. */
  async setIfAbsent(key: string, value: string): Promise<string | undefined> {
    await this.db.client.setting.createMany({ data: { key, value }, skipDuplicates: true });
    return this.get(key);
  }

  async isDialingFrozen(): Promise<boolean> {
    return (await this.get(DIALING_FROZEN_KEY)) === 'true';
  }

  setDialingFrozen(frozen: boolean): Promise<void> {
    return this.set(DIALING_FROZEN_KEY, String(frozen));
  }
}
