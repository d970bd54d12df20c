// Runs the fake carrier and model in a process that is never killed, so the carrier's log is
// complete.
import { startFakeCarrier, type FakeCarrierOptions } from '../../sandbox/carrier/index.js';
import { startFakeModel, type FakeModel } from '../../sandbox/model/index.js';

const account = JSON.parse(process.argv[2] ?? '') as FakeCarrierOptions;
const [carrier, model] = await Promise.all([startFakeCarrier(account), startFakeModel()]);

process.on('message', (faults: Parameters<FakeModel['injectFaults']>[0]) =>
  model.injectFaults(faults),
);
process.on('disconnect', () => process.exit());
process.send?.({ carrierUrl: carrier.url, modelUrl: model.url });
