import { buildForwardUrl } from '../../adapters/twilio/call-forwarding.js';
import { SMS_PATH } from '../../adapters/twilio/callback-urls.js';
import type { NumberSettings } from '../../adapters/twilio/client.js';
import type { ApiDeps } from '../../api/deps.js';
import { configureSmsWebhook } from '../../bootstrap/providers.js';
import { isNumberBound } from '../../services/hotlines/hotline-queries.js';
import type { Prompter } from './prompter.js';

const getSmsTarget = (number: NumberSettings | null): string | undefined =>
  number?.smsApplicationSid || number?.smsUrl.split('#')[0];
const getVoiceTarget = (number: NumberSettings | null): string | undefined =>
  number?.trunkSid || number?.voiceApplicationSid || number?.voiceUrl.split('#')[0];

/**
 * Configures the SMS and voice webhooks. Each change shows the current value, needs confirmation,
 * and is verified by reading it back.
 */
export async function configureNumberRouting(
  prompter: Prompter,
  deps: ApiDeps,
  ownerPhone: string,
): Promise<void> {
  const { twilio, publicUrl } = deps;
  const { fromNumber } = twilio;
  const number = await twilio.findNumber(fromNumber);
  if (!number)
    return prompter.printInfo(
      `${fromNumber} is not a Twilio number, so its calls and texts stay with it.`,
    );

  const offerChange = async (
    question: string,
    getTarget: typeof getSmsTarget,
    expectedTarget: string,
    applyChange: () => Promise<void>,
  ): Promise<void> => {
    const currentTarget = getTarget(number);
    if (
      currentTarget === expectedTarget ||
      !(await prompter.askConfirmation(
        `${question} Now they go ${currentTarget ? `to ${currentTarget}` : 'nowhere'}.`,
      ))
    )
      return;
    await applyChange();
    if (getTarget(await twilio.findNumber(fromNumber)) !== expectedTarget)
      throw new Error(
        `Twilio did not keep the change. Set that webhook of ${fromNumber} to ${expectedTarget}.`,
      );
    prompter.printInfo(`They go to ${expectedTarget}.`);
  };

  await offerChange(
    `Send texts to ${fromNumber} to Ringfence, so that it sees each YES and STOP?`,
    getSmsTarget,
    publicUrl + SMS_PATH,
    () => configureSmsWebhook(twilio, publicUrl),
  );

  if (await isNumberBound(deps, fromNumber))
    return prompter.printInfo(`A hotline answers ${fromNumber}, so its calls stay as they are.`);
  const voiceUrl = buildForwardUrl(publicUrl, ownerPhone);
  await offerChange(`Forward calls to ${fromNumber} to your phone?`, getVoiceTarget, voiceUrl, () =>
    twilio.updateNumber(number.sid, {
      voiceUrl,
      voiceMethod: 'POST',
      voiceApplicationSid: '',
      trunkSid: '',
    }),
  );
}
