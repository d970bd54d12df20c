-- Every 0.1.0 API and worker writes the "carrier" setting at start-up, so a database that has it
-- may have workflows of generation 1. Any other is assigned the current generation when opened.
INSERT INTO "Setting" ("key", "value")
SELECT 'workflow_generation', '1' FROM "Setting" WHERE "key" = 'carrier';

-- 0.1.0 accepts newer migrations and generations, but exits if "carrier" is not its own account.
-- Moving the account to another key stops a 0.1.0 worker from starting and taking workflow tasks.
UPDATE "Setting" SET "key" = 'carrier_account' WHERE "key" = 'carrier';
INSERT INTO "Setting" ("key", "value") VALUES ('carrier', 'Ringfence 0.2.0 or later');
