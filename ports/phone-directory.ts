/** What can be derived from a phone number alone. */
export interface PhoneDirectory {
  /** Every time zone that the number may be in, or `fallbackZone` if it has no location. */
  getTimeZones(phone: string, fallbackZone: string): Promise<string[]>;
  isLandline(phone: string): boolean;
}
