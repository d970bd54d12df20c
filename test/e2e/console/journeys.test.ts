import { exec } from 'node:child_process';
import { text } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { expect, it, onTestFinished } from 'vitest';
import { getGoal } from '../../../api/contract/published-goals.js';
import { HARBOR_GOODS, HARBOR_OBJECTIVE } from '../../../cli/demos/harbor-goods.js';
import { createSayAction } from '../../../sandbox/callees/callee.js';
import { getSimulatedCallee } from '../../../sandbox/callees/index.js';
import { APPOINTMENTS_OBJECTIVE } from '../../support/campaigns.js';
import { startLoopbackServer } from '../../support/loopback.js';
import { BOOKING_DATE, buildTableObjective } from '../../support/owner.js';
import { createPublisher } from '../../support/published.js';
import { describeInChromium, MOBILE_DEVICE } from './browser.js';

describeInChromium('the console', ({ openPage, sandbox, owner, createCallee, getDials }) => {
  const publisher = createPublisher(owner);

  it('takes a request in chat to a verified booking, across two devices', async () => {
    const phone = createCallee();
    const desktop = await openPage('/');
    await desktop.waitForText('No real phone rings');
    await desktop.clickButton(/Book a table/);
    expect(await desktop.page.getByRole('textbox').inputValue()).toContain("Luigi's");
    await desktop.checkAccessibility();
    await desktop.submitText('Message', buildTableObjective(phone));
    await desktop.clickButton('Yes, that’s right');

    const mobile = await openPage('/', MOBILE_DEVICE);
    const card = mobile.page.getByRole('region', { name: 'Approve this call?' });
    expect(await card.innerText()).toMatch(
      new RegExp(`${phone.slice(-4)}[^]*Script version 1[^]*passed 3 of 3`),
    );
    await card.getByText('Read the script and rehearsals').click();
    await card.getByText('Agrees', { exact: true }).click();
    await mobile.waitForText('The Judge quotes');
    await mobile.checkAccessibility();
    expect(getDials(phone)).toEqual([]);
    await mobile.clickButton('Approve and call');

    await desktop.clickLink('see the call');
    await desktop.waitForText('Does the transcript prove it?');
    expect(await desktop.page.locator('mark').allInnerTexts()).toEqual([
      expect.stringContaining('Just to confirm'),
      expect.stringContaining('Yes'),
    ]);
    await desktop.checkAccessibility();
    await desktop.clickLink('Overview');
    await desktop.page.locator('.recharts-bar-rectangle').first().waitFor({ state: 'attached' });
    await desktop.waitForText('1 verified');
    await desktop.checkAccessibility();
    expect(getDials(phone)).toHaveLength(1);
  });

  it('keeps a deep link across signing in by keyboard, and shows a live call as text until it is hung up', async () => {
    const phone = createCallee();
    const markup = '<img src=x onerror=alert(1)> speaking';
    sandbox.carrier.setCallee(phone, {
      answerCall: () => ({
        greeting: [createSayAction(markup)],
        respondToSpeech: () => [{ type: 'say', text: 'Well', durationMs: 110_000 }],
      }),
    });
    const goal = await owner.runGoalToApproval(buildTableObjective(phone));
    const { page, ...user } = await openPage(`/goals/${goal.id}`, { signedOut: true });
    await user.checkAccessibility();
    await user.submitText('API key', 'rf_wrong');
    await user.waitForText('That key is not valid');
    await user.expectErrorResponse(401);
    await user.submitText('API key', sandbox.apiKey);

    const approve = page.getByRole('button', { name: 'Approve and call' });
    await approve.waitFor();
    await user.checkAccessibility();
    expect(
      await page.getByRole('link', { name: 'Workflow in Temporal' }).getAttribute('href'),
    ).toBe(`${sandbox.deps.temporalUiUrl}/workflows/goal%2F${goal.id}`);
    while ((await approve.and(page.locator(':focus')).count()) === 0)
      await page.keyboard.press('Tab');
    await page.keyboard.press('Enter');

    await user.clickLink("Luigi's");
    await user.waitForText(markup);
    await user.clickButton('Hang up');
    await user.waitForText('Estimated cost');
    expect(getDials(phone)).toMatchObject([{ status: 'completed' }]);

    await user.clickButton('Sign out');
    await user.waitForText('Sign in to Ringfence');
  });

  it('lists an unverified booking and an unknown dial in the inbox, and settles them', async () => {
    const unknownPhone = createCallee();
    sandbox.carrier.injectFault({ type: 'server_error', phone: unknownPhone });
    const [blocked, parked] = await Promise.all([
      owner.runGoalToCompletion(`${buildTableObjective(createCallee('0105'))}. Do not text them.`),
      owner.runGoalToCompletion(buildTableObjective(unknownPhone)),
    ]);
    const { page, ...user } = await openPage('/inbox', MOBILE_DEVICE);
    async function openNewest(name: RegExp) {
      const item = page.getByRole('button', { name }).first();
      if ((await item.getAttribute('aria-expanded')) === 'false') await item.click();
      return item;
    }
    const unknown = await openNewest(/Dial unknown/);
    await user.checkAccessibility();
    await user.clickButton('Nothing is booked');
    await user.clickButton('Settle it');
    await unknown.waitFor({ state: 'hidden' });
    expect((await owner.getState(parked)).runs).toMatchObject([{ standing: 'not_booked' }]);

    await openNewest(/Not verified/);
    await user.clickLink('See the call');
    expect(await page.locator('mark').innerText()).toContain('make it 7:30');
    await user.clickButton('It is booked');
    await user.checkAccessibility();
    await user.clickButton('Record the booking');
    await user.waitForText(/Booked with Luigi's.*7:30/);
    await user.clickButton('Learn from this call');
    await user.clickButton('Save the pattern');
    await user.clickButton('Forget');
    await user.clickButton('Forget it');
    await user.waitForText('Nothing learned yet');
    expect((await owner.getState(blocked)).runs[0]?.booking).toMatchObject({
      appointment_date: BOOKING_DATE,
      via: 'owner',
    });
  });

  it('tries, publishes, runs, edits and rolls back a reusable Goal', async () => {
    const { id } = await publisher.createCandidateGoal();
    const { page, ...user } = await openPage(`/goals/${id}`);
    const getLiveVersion = async () =>
      (await owner.api(getGoal, { params: { id } })).published_run_spec.version;
    async function publishInDialog(button: string, submit = 'Publish') {
      await user.clickButton(button);
      await page.getByLabel('have consented').check();
      await user.clickButton(submit);
      await page.getByRole('dialog').waitFor({ state: 'hidden' });
    }

    await user.clickLink('Try it');
    await user.clickButton('Start the call');
    await user.submitText('What you say', 'Hello?');
    await user.waitForText('Am I speaking with Taylor?');
    await user.checkAccessibility();
    await user.clickLink('Summary');
    await publishInDialog('Publish version 1');

    await user.clickLink('Publish');
    const curl = await page.locator('pre').innerText();
    await user.checkAccessibility();
    const { stdout } = await promisify(exec)(curl, {
      env: { PATH: process.env.PATH, RINGFENCE_API_KEY: sandbox.apiKey },
    });
    expect((await publisher.waitForOutcome(JSON.parse(stdout))).result).toMatchObject({
      delivery_outcome: 'confirmed',
    });

    await user.clickLink('Script');
    await user.clickButton('Edit');
    await page.getByLabel('Voicemail message').fill('Please ring Harbor Goods.');
    await user.clickButton('Save as a new version');
    expect(await page.locator('ins').first().innerText()).toContain('Please ring');
    await user.checkAccessibility();
    await user.clickLink('Publish');
    await publishInDialog('Publish version 2');
    expect(await getLiveVersion()).toBe(2);
    await publishInDialog('Roll back to version 1', 'Roll back');
    expect(await getLiveVersion()).toBe(1);
  });

  it('takes uploads in chat to a live hotline, and reviews its gaps', async () => {
    const { page, ...user } = await openPage('/chat/new');
    await user.uploadFiles('Attach files', HARBOR_GOODS);
    await user.submitText(
      'Message',
      `${HARBOR_OBJECTIVE} Transfer to 202-555-0130. Never discuss staff salaries.`,
    );
    await user.waitForText('Added to the hotline');
    await user.clickButton('Yes, that’s right');
    await user.waitForText(/30 days.*14 days/);
    await user.submitText('Message', '30 days is right.');
    await page.getByRole('region', { name: 'Put this hotline live?' }).waitFor();
    await user.checkAccessibility();
    await user.clickButton('Approve and go live');

    await user.clickLink('Hotlines');
    await user.clickLink(/support line for Harbor Goods/);
    await user.waitForText('Version 2 answers');
    await sandbox.carrier.simulateInboundCall({
      from: createCallee(),
      lines: ['Do you ship to Canada?', 'No, thanks.'],
    });
    await user.clickLink('Knowledge');
    await user.waitForText('It tries to give the agent orders');
    await page.getByRole('searchbox').fill('How much is express shipping?');
    await page.keyboard.press('Enter');
    await expect
      .poll(() => page.getByRole('cell').first().innerText())
      .toMatch(/\$14[^]*rates\.csv/);
    await user.checkAccessibility();

    await user.clickLink('Try it');
    await user.clickButton('Start the call');
    await user.submitText('What you say', 'How much is express shipping?');
    await page.getByRole('log').getByText('$14').waitFor();
    await user.clickLink('Callers');
    await user.waitForText('Could not answer “Do you ship to Canada?”');
    await user.waitForText('Did not know');
    await user.checkAccessibility();

    await user.clickLink('Reviews');
    await page.getByLabel('How often to review').selectOption('Every week');
    await user.clickButton('Review now');
    await user.waitForText('1 finding');
    await user.checkAccessibility();
    await page.reload();
    expect(await page.getByLabel('How often to review').inputValue()).toBe('weekly');

    await sandbox.carrier.simulateInboundCall({
      from: createCallee(),
      lines: ['I have bad chest pain.'],
    });
    sandbox.carrier.setCallee('+12025550130', getSimulatedCallee('+12025550102'));
    await sandbox.carrier.simulateInboundCall({
      from: createCallee(),
      lines: ['I want my refund approved.', 'This is Ana Silva, about my lamp.', 'No.'],
    });
    await page.goto(`${sandbox.url}/inbox`);
    await user.clickButton('Dismiss');
    await page.getByRole('button', { name: /Urgent/ }).waitFor({ state: 'hidden' });
    await user.clickButton(/Message from Ana Silva/);
    await user.waitForText('about my lamp');
    await user.clickButton('Done');
    await page.getByRole('button', { name: /Ana Silva/ }).waitFor({ state: 'hidden' });
  });

  it('maps, previews, launches and exports a campaign', async () => {
    const goal = await publisher.createPublishedGoal(APPOINTMENTS_OBJECTIVE);
    const phone = createCallee();
    const { page, ...user } = await openPage('/campaigns/new');
    await page.getByLabel('What are the calls for?').selectOption(goal.id);
    const csv = `Patient,Reach on,Other,Date,Time\nAna Silva,${phone},${createCallee()},${BOOKING_DATE},2:30 pm\nBo Lind,12,13,${BOOKING_DATE},3 pm`;
    await page
      .getByLabel(/^Spreadsheet/)
      .setInputFiles({ name: 'monday.csv', mimeType: 'text/csv', buffer: Buffer.from(csv) });
    await user.clickButton('Preview the calls');
    await page.getByLabel('Phone number').selectOption('Reach on');
    await user.expectErrorResponse(422);
    await user.checkAccessibility();
    await user.clickButton('Preview the calls');
    await user.waitForText('Unreadable');
    await user.checkAccessibility();
    expect(getDials(phone)).toEqual([]);

    await user.clickButton('Approve and launch');
    await user.waitForText('Confirmed: 1');
    await user.checkAccessibility();
    const download = page.waitForEvent('download');
    await user.clickLink('Export results');
    expect(await text(await (await download).createReadStream())).toMatch(/Ana Silva.*confirmed/);
  });

  it('manages keys, webhooks and the do-not-call list', async () => {
    const receiver = await startLoopbackServer((_request, response) => response.end());
    onTestFinished(receiver.close);
    const { page, ...user } = await openPage('/settings/keys');
    await user.clickButton('New key');
    await page.getByLabel('Write Goals').check();
    await user.submitText('Name', 'Front desk');
    const secret = await page.locator('pre').innerText();
    await user.checkAccessibility();

    const other = await openPage('/goals', { ...MOBILE_DEVICE, signedOut: true });
    await other.submitText('API key', secret);
    await other.waitForText('Everything that you have asked');
    await user.clickButton('Revoke');
    await user.clickButton('Revoke it');
    await other.waitForText('Sign in to Ringfence');
    await other.expectErrorResponse(401);

    await user.clickLink('Webhooks');
    await user.clickButton('New webhook');
    await user.submitText('Address', receiver.url);
    await user.waitForText('whsec_');
    await user.clickButton('Send a test');
    await user.waitForText('Delivered');
    await user.checkAccessibility();

    await user.clickLink('Do not call');
    await user.clickButton('Add numbers');
    await page.getByLabel('Numbers').fill('(202) 555-0177');
    await user.clickButton('Add them');
    await user.waitForText('+1 202 555 0177');
  });
});
