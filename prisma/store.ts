import type { Database } from './database/database.js';
import { ApiKeyRepository } from './repositories/api-keys.js';
import { ApprovalRepository } from './repositories/approvals.js';
import { BindingRepository } from './repositories/bindings.js';
import { BookingRepository } from './repositories/bookings.js';
import { CalleCallRepository } from './repositories/calle-calls.js';
import { CallerMessageRepository } from './repositories/caller-messages.js';
import { CampaignRowRepository } from './repositories/campaign-rows.js';
import { CampaignRepository } from './repositories/campaigns.js';
import { ConsoleSessionRepository } from './repositories/console-sessions.js';
import { ConversationRepository } from './repositories/conversations.js';
import { DialQueueRepository } from './repositories/dial-queue.js';
import { GoalRepository } from './repositories/goals.js';
import { IdempotentRequestRepository } from './repositories/idempotent-requests.js';
import { MaterialRepository } from './repositories/materials.js';
import { MessageRepository } from './repositories/messages.js';
import { OperationsRepository } from './repositories/operations.js';
import { OutboxRepository } from './repositories/outbox.js';
import { PatternRepository } from './repositories/patterns.js';
import { PersonalDataRepository } from './repositories/personal-data.js';
import { PlanRepository } from './repositories/plans.js';
import { ReviewRepository } from './repositories/reviews.js';
import { RunSpecRepository } from './repositories/run-specs.js';
import { RunStageRepository } from './repositories/run-stages.js';
import { RunRepository } from './repositories/runs.js';
import { SettingRepository } from './repositories/settings.js';
import { SlotHoldRepository } from './repositories/slot-holds.js';
import { SuppressionRepository } from './repositories/suppressions.js';
import { TallyRepository } from './repositories/tallies.js';
import { TextQuestionRepository } from './repositories/text-questions.js';
import { TranscriptRepository } from './repositories/transcripts.js';
import { WebhookDeliveryRepository } from './repositories/webhook-deliveries.js';
import { WebhookRepository } from './repositories/webhooks.js';

/** Every repository, with the transactions and notifications that they share. */
export interface Store extends Pick<
  Database,
  'transaction' | 'withAdvisoryLock' | 'notify' | 'subscribe' | 'close'
> {
  apiKeys: ApiKeyRepository;
  approvals: ApprovalRepository;
  bindings: BindingRepository;
  bookings: BookingRepository;
  calleCalls: CalleCallRepository;
  callerMessages: CallerMessageRepository;
  campaignRows: CampaignRowRepository;
  campaigns: CampaignRepository;
  consoleSessions: ConsoleSessionRepository;
  conversations: ConversationRepository;
  dialQueue: DialQueueRepository;
  goals: GoalRepository;
  idempotentRequests: IdempotentRequestRepository;
  materials: MaterialRepository;
  messages: MessageRepository;
  operations: OperationsRepository;
  outbox: OutboxRepository;
  patterns: PatternRepository;
  personalData: PersonalDataRepository;
  plans: PlanRepository;
  reviews: ReviewRepository;
  runSpecs: RunSpecRepository;
  runStages: RunStageRepository;
  runs: RunRepository;
  settings: SettingRepository;
  slotHolds: SlotHoldRepository;
  suppressions: SuppressionRepository;
  tallies: TallyRepository;
  textQuestions: TextQuestionRepository;
  transcripts: TranscriptRepository;
  webhookDeliveries: WebhookDeliveryRepository;
  webhooks: WebhookRepository;
}

export function createStore(db: Database): Store {
  return {
    transaction: (work) => db.transaction(work),
    withAdvisoryLock: (name, work) => db.withAdvisoryLock(name, work),
    notify: (topic) => db.notify(topic),
    subscribe: (topic, listener) => db.subscribe(topic, listener),
    close: () => db.close(),
    apiKeys: new ApiKeyRepository(db),
    approvals: new ApprovalRepository(db),
    bindings: new BindingRepository(db),
    bookings: new BookingRepository(db),
    calleCalls: new CalleCallRepository(db),
    callerMessages: new CallerMessageRepository(db),
    campaignRows: new CampaignRowRepository(db),
    campaigns: new CampaignRepository(db),
    consoleSessions: new ConsoleSessionRepository(db),
    conversations: new ConversationRepository(db),
    dialQueue: new DialQueueRepository(db),
    goals: new GoalRepository(db),
    idempotentRequests: new IdempotentRequestRepository(db),
    materials: new MaterialRepository(db),
    messages: new MessageRepository(db),
    operations: new OperationsRepository(db),
    outbox: new OutboxRepository(db),
    patterns: new PatternRepository(db),
    personalData: new PersonalDataRepository(db),
    plans: new PlanRepository(db),
    reviews: new ReviewRepository(db),
    runSpecs: new RunSpecRepository(db),
    runStages: new RunStageRepository(db),
    runs: new RunRepository(db),
    settings: new SettingRepository(db),
    slotHolds: new SlotHoldRepository(db),
    suppressions: new SuppressionRepository(db),
    tallies: new TallyRepository(db),
    textQuestions: new TextQuestionRepository(db),
    transcripts: new TranscriptRepository(db),
    webhookDeliveries: new WebhookDeliveryRepository(db),
    webhooks: new WebhookRepository(db),
  };
}
