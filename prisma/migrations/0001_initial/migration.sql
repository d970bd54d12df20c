-- CreateTable
CREATE TABLE "Setting" (
    "key" TEXT NOT NULL,
    "value" TEXT NOT NULL,

    CONSTRAINT "Setting_pkey" PRIMARY KEY ("key")
);

-- CreateTable
CREATE TABLE "ApiKey" (
    "id" TEXT NOT NULL,
    "ownerId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "hash" TEXT NOT NULL,
    "scopes" TEXT[],
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "revokedAt" TIMESTAMP(3),

    CONSTRAINT "ApiKey_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "IdempotentRequest" (
    "ownerId" TEXT NOT NULL,
    "path" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "requestHash" TEXT NOT NULL,
    "response" JSONB,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "IdempotentRequest_pkey" PRIMARY KEY ("ownerId","path","key")
);

-- CreateTable
CREATE TABLE "Outbox" (
    "id" SERIAL NOT NULL,
    "envelope" JSONB NOT NULL,
    "dueAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Outbox_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "SpendTally" (
    "ownerId" TEXT NOT NULL,
    "quarter" INTEGER NOT NULL,
    "usd" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "SpendTally_pkey" PRIMARY KEY ("ownerId","quarter")
);

-- CreateTable
CREATE TABLE "Suppression" (
    "ownerId" TEXT NOT NULL,
    "phone" TEXT NOT NULL,
    "reason" TEXT NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Suppression_pkey" PRIMARY KEY ("ownerId","phone")
);

-- CreateTable
CREATE TABLE "Campaign" (
    "id" TEXT NOT NULL,
    "ownerId" TEXT NOT NULL,
    "goalId" TEXT NOT NULL,
    "runSpecId" TEXT NOT NULL,
    "approvalId" TEXT,
    "filename" TEXT NOT NULL,
    "layout" JSONB NOT NULL,
    "warnings" JSONB NOT NULL,
    "rowsToCall" INTEGER NOT NULL,
    "estimatedUsd" DOUBLE PRECISION NOT NULL,
    "spentUsd" DOUBLE PRECISION NOT NULL DEFAULT 0,
    "launched" INTEGER NOT NULL DEFAULT 0,
    "paused" BOOLEAN NOT NULL DEFAULT false,
    "standIn" BOOLEAN NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "finishedAt" TIMESTAMP(3),

    CONSTRAINT "Campaign_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "CampaignRow" (
    "campaignId" TEXT NOT NULL,
    "row" INTEGER NOT NULL,
    "cells" JSONB NOT NULL,
    "phone" TEXT,
    "terms" JSONB,
    "group" TEXT NOT NULL DEFAULT '',
    "key" TEXT,
    "position" INTEGER,
    "digest" TEXT,
    "sharesWith" JSONB,
    "status" TEXT NOT NULL,
    "note" TEXT,
    "newTime" TEXT,
    "result" JSONB,
    "dials" INTEGER NOT NULL DEFAULT 0,
    "runId" TEXT,

    CONSTRAINT "CampaignRow_pkey" PRIMARY KEY ("campaignId","row")
);

-- CreateTable
CREATE TABLE "SlotHold" (
    "ownerId" TEXT NOT NULL,
    "startsAt" TIMESTAMP(3) NOT NULL,
    "group" TEXT NOT NULL,
    "status" TEXT NOT NULL,
    "runId" TEXT,

    CONSTRAINT "SlotHold_pkey" PRIMARY KEY ("ownerId","startsAt","group")
);

-- CreateTable
CREATE TABLE "ConsoleSession" (
    "hash" TEXT NOT NULL,
    "isLink" BOOLEAN NOT NULL,
    "keyHash" TEXT NOT NULL,
    "expiresAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "ConsoleSession_pkey" PRIMARY KEY ("hash")
);

-- CreateTable
CREATE TABLE "CallTally" (
    "ownerId" TEXT NOT NULL,
    "quarter" INTEGER NOT NULL,
    "outcome" TEXT NOT NULL,
    "calls" INTEGER NOT NULL,
    "verified" INTEGER NOT NULL,
    "prevented" INTEGER NOT NULL,
    "seconds" DOUBLE PRECISION NOT NULL,
    "replies" INTEGER NOT NULL,
    "latencyMs" DOUBLE PRECISION NOT NULL,
    "slowestMs" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "CallTally_pkey" PRIMARY KEY ("ownerId","quarter","outcome")
);

-- CreateTable
CREATE TABLE "Conversation" (
    "id" TEXT NOT NULL,
    "ownerId" TEXT NOT NULL,
    "timezone" TEXT NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Conversation_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Message" (
    "id" TEXT NOT NULL,
    "seq" SERIAL NOT NULL,
    "conversationId" TEXT,
    "goalId" TEXT,
    "kind" TEXT NOT NULL,
    "text" TEXT NOT NULL,
    "pending" BOOLEAN NOT NULL DEFAULT false,
    "inInboxOf" TEXT,
    "runId" TEXT,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Message_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Goal" (
    "id" TEXT NOT NULL,
    "ownerId" TEXT NOT NULL,
    "conversationId" TEXT,
    "kind" TEXT,
    "objective" TEXT NOT NULL,
    "timezone" TEXT NOT NULL,
    "status" TEXT NOT NULL DEFAULT 'draft',
    "phase" TEXT NOT NULL DEFAULT 'receive',
    "revision" INTEGER NOT NULL DEFAULT 0,
    "unread" BOOLEAN NOT NULL DEFAULT true,
    "heldBy" TEXT,
    "paused" BOOLEAN NOT NULL DEFAULT false,
    "intent" JSONB,
    "question" JSONB,
    "report" JSONB,
    "publishedSpecId" TEXT,
    "importedSchemas" JSONB,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "updatedAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Goal_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "GoalEvent" (
    "id" SERIAL NOT NULL,
    "goalId" TEXT NOT NULL,
    "phase" TEXT NOT NULL,
    "note" TEXT,
    "at" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "GoalEvent_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Plan" (
    "id" TEXT NOT NULL,
    "goalId" TEXT NOT NULL,
    "revision" INTEGER NOT NULL,
    "plan" JSONB NOT NULL,
    "reported" TEXT,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Plan_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "RunSpec" (
    "id" TEXT NOT NULL,
    "goalId" TEXT NOT NULL,
    "version" INTEGER NOT NULL,
    "spec" JSONB NOT NULL,
    "hash" TEXT NOT NULL,
    "repairsId" TEXT,
    "hypothesis" TEXT,
    "screened" BOOLEAN NOT NULL DEFAULT true,
    "conclusion" TEXT,
    "stoppedBy" TEXT,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "RunSpec_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "ScenarioResult" (
    "runSpecId" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "result" JSONB NOT NULL,

    CONSTRAINT "ScenarioResult_pkey" PRIMARY KEY ("runSpecId","position")
);

-- CreateTable
CREATE TABLE "Approval" (
    "id" TEXT NOT NULL,
    "goalId" TEXT NOT NULL,
    "planId" TEXT,
    "tool" TEXT NOT NULL,
    "request" JSONB NOT NULL,
    "digest" TEXT NOT NULL,
    "card" JSONB NOT NULL,
    "status" TEXT NOT NULL DEFAULT 'pending',
    "expiresAt" TIMESTAMP(3) NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "decidedAt" TIMESTAMP(3),
    "decidedBy" TEXT,

    CONSTRAINT "Approval_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Material" (
    "id" TEXT NOT NULL,
    "goalId" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "filename" TEXT NOT NULL,
    "digest" TEXT NOT NULL,
    "passages" JSONB NOT NULL,
    "count" INTEGER NOT NULL,
    "characters" INTEGER NOT NULL,
    "parts" INTEGER NOT NULL,
    "warnings" TEXT[],
    "inUse" BOOLEAN NOT NULL DEFAULT true,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Material_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "MaterialReading" (
    "materialId" TEXT NOT NULL,
    "part" INTEGER NOT NULL,
    "reading" JSONB NOT NULL,

    CONSTRAINT "MaterialReading_pkey" PRIMARY KEY ("materialId","part")
);

-- CreateTable
CREATE TABLE "Binding" (
    "id" TEXT NOT NULL,
    "goalId" TEXT NOT NULL,
    "phone" TEXT NOT NULL,
    "state" TEXT NOT NULL,
    "approvalId" TEXT,
    "earlier" JSONB NOT NULL,
    "publicUrl" TEXT,

    CONSTRAINT "Binding_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "CallerMessage" (
    "id" TEXT NOT NULL,
    "ownerId" TEXT NOT NULL,
    "goalId" TEXT NOT NULL,
    "runId" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "name" TEXT,
    "callback" TEXT NOT NULL,
    "text" TEXT NOT NULL,
    "handled" BOOLEAN NOT NULL DEFAULT false,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "CallerMessage_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "ReviewSchedule" (
    "goalId" TEXT NOT NULL,
    "cadence" TEXT NOT NULL,

    CONSTRAINT "ReviewSchedule_pkey" PRIMARY KEY ("goalId")
);

-- CreateTable
CREATE TABLE "Review" (
    "id" TEXT NOT NULL,
    "goalId" TEXT NOT NULL,
    "status" TEXT NOT NULL DEFAULT 'pending',
    "calls" INTEGER NOT NULL DEFAULT 0,
    "findings" JSONB NOT NULL DEFAULT '[]',
    "candidateVersion" INTEGER,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Review_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Publication" (
    "id" TEXT NOT NULL,
    "goalId" TEXT NOT NULL,
    "runSpecId" TEXT NOT NULL,
    "keyId" TEXT NOT NULL,
    "calleesConsented" BOOLEAN NOT NULL,
    "at" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Publication_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Run" (
    "id" TEXT NOT NULL,
    "ownerId" TEXT NOT NULL,
    "goalId" TEXT NOT NULL,
    "runSpecId" TEXT NOT NULL,
    "source" TEXT NOT NULL,
    "approvalId" TEXT,
    "planId" TEXT,
    "campaignId" TEXT,
    "stepId" TEXT,
    "attempt" INTEGER NOT NULL DEFAULT 1,
    "phone" TEXT NOT NULL,
    "terms" JSONB NOT NULL,
    "mayText" BOOLEAN NOT NULL DEFAULT false,
    "standIn" BOOLEAN NOT NULL,
    "idempotencyKey" TEXT,
    "requestHash" TEXT,
    "stage" TEXT NOT NULL DEFAULT 'queued',
    "priority" INTEGER NOT NULL DEFAULT 0,
    "notBefore" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "deadline" TIMESTAMP(3) NOT NULL,
    "held" BOOLEAN NOT NULL DEFAULT false,
    "unsent" INTEGER NOT NULL DEFAULT 0,
    "cancelRequested" BOOLEAN NOT NULL DEFAULT false,
    "token" TEXT NOT NULL,
    "claimedAt" TIMESTAMP(3),
    "callSid" TEXT,
    "guessed" BOOLEAN NOT NULL DEFAULT false,
    "detection" TEXT,
    "session" INTEGER NOT NULL DEFAULT 0,
    "answeredAt" TIMESTAMP(3),
    "sealed" BOOLEAN NOT NULL DEFAULT false,
    "gap" BOOLEAN NOT NULL DEFAULT false,
    "drops" INTEGER NOT NULL DEFAULT 0,
    "transcriptDeleted" BOOLEAN NOT NULL DEFAULT false,
    "notes" JSONB,
    "outcome" TEXT,
    "detail" TEXT,
    "seconds" INTEGER,
    "costUsd" DOUBLE PRECISION NOT NULL DEFAULT 0,
    "readingUsd" DOUBLE PRECISION NOT NULL DEFAULT 0,
    "receipt" JSONB,
    "verdict" JSONB,
    "standing" TEXT,
    "drift" JSONB,
    "suggestedGoal" TEXT,
    "noted" BOOLEAN NOT NULL DEFAULT false,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "endedAt" TIMESTAMP(3),
    "finishedAt" TIMESTAMP(3),

    CONSTRAINT "Run_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Turn" (
    "runId" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "speaker" TEXT NOT NULL,
    "text" TEXT NOT NULL,
    "offsetSeconds" DOUBLE PRECISION,
    "interrupted" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "Turn_pkey" PRIMARY KEY ("runId","position")
);

-- CreateTable
CREATE TABLE "CarrierEvent" (
    "runId" TEXT NOT NULL,
    "sequence" INTEGER NOT NULL,
    "status" TEXT NOT NULL,
    "at" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "CarrierEvent_pkey" PRIMARY KEY ("runId","sequence")
);

-- CreateTable
CREATE TABLE "Booking" (
    "runId" TEXT NOT NULL,
    "ownerId" TEXT NOT NULL,
    "slot" JSONB NOT NULL,
    "via" TEXT NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Booking_pkey" PRIMARY KEY ("runId")
);

-- CreateTable
CREATE TABLE "TextQuestion" (
    "runId" TEXT NOT NULL,
    "phone" TEXT NOT NULL,
    "openFor" TEXT,
    "slot" JSONB NOT NULL,
    "code" TEXT,
    "status" TEXT NOT NULL,
    "messageSid" TEXT,
    "reply" TEXT,
    "lateReplies" INTEGER NOT NULL DEFAULT 0,
    "expiresAt" TIMESTAMP(3) NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "TextQuestion_pkey" PRIMARY KEY ("runId")
);

-- CreateTable
CREATE TABLE "TextReply" (
    "messageSid" TEXT NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "TextReply_pkey" PRIMARY KEY ("messageSid")
);

-- CreateTable
CREATE TABLE "Pattern" (
    "id" TEXT NOT NULL,
    "ownerId" TEXT NOT NULL,
    "pattern" JSONB NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Pattern_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "CalleCall" (
    "id" TEXT NOT NULL,
    "verdict" JSONB NOT NULL,
    "drift" JSONB NOT NULL,
    "booking" JSONB,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "CalleCall_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Webhook" (
    "id" TEXT NOT NULL,
    "ownerId" TEXT NOT NULL,
    "url" TEXT NOT NULL,
    "events" TEXT[],
    "secret" TEXT NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Webhook_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "WebhookDelivery" (
    "id" TEXT NOT NULL,
    "ownerId" TEXT NOT NULL,
    "webhookId" TEXT NOT NULL,
    "type" TEXT NOT NULL,
    "body" TEXT NOT NULL,
    "status" TEXT NOT NULL DEFAULT 'pending',
    "round" INTEGER NOT NULL DEFAULT 1,
    "tries" INTEGER NOT NULL DEFAULT 0,
    "dueAt" TIMESTAMP(3),
    "attempts" JSONB NOT NULL DEFAULT '[]',
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "WebhookDelivery_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE UNIQUE INDEX "ApiKey_hash_key" ON "ApiKey"("hash");

-- CreateIndex
CREATE INDEX "ApiKey_ownerId_idx" ON "ApiKey"("ownerId");

-- CreateIndex
CREATE INDEX "Outbox_dueAt_idx" ON "Outbox"("dueAt");

-- CreateIndex
CREATE UNIQUE INDEX "Campaign_approvalId_key" ON "Campaign"("approvalId");

-- CreateIndex
CREATE INDEX "Campaign_ownerId_id_idx" ON "Campaign"("ownerId", "id");

-- CreateIndex
CREATE INDEX "Campaign_goalId_id_idx" ON "Campaign"("goalId", "id");

-- CreateIndex
CREATE INDEX "CampaignRow_campaignId_position_idx" ON "CampaignRow"("campaignId", "position");

-- CreateIndex
CREATE INDEX "CampaignRow_key_idx" ON "CampaignRow"("key");

-- CreateIndex
CREATE INDEX "SlotHold_runId_idx" ON "SlotHold"("runId");

-- CreateIndex
CREATE INDEX "ConsoleSession_expiresAt_idx" ON "ConsoleSession"("expiresAt");

-- CreateIndex
CREATE INDEX "Conversation_ownerId_id_idx" ON "Conversation"("ownerId", "id");

-- CreateIndex
CREATE INDEX "Message_inInboxOf_seq_idx" ON "Message"("inInboxOf", "seq");

-- CreateIndex
CREATE INDEX "Message_conversationId_seq_idx" ON "Message"("conversationId", "seq");

-- CreateIndex
CREATE INDEX "Message_goalId_seq_idx" ON "Message"("goalId", "seq");

-- CreateIndex
CREATE INDEX "Goal_ownerId_id_idx" ON "Goal"("ownerId", "id");

-- CreateIndex
CREATE INDEX "Goal_conversationId_idx" ON "Goal"("conversationId");

-- CreateIndex
CREATE INDEX "Goal_heldBy_idx" ON "Goal"("heldBy");

-- CreateIndex
CREATE INDEX "GoalEvent_goalId_id_idx" ON "GoalEvent"("goalId", "id");

-- CreateIndex
CREATE UNIQUE INDEX "Plan_goalId_revision_key" ON "Plan"("goalId", "revision");

-- CreateIndex
CREATE UNIQUE INDEX "RunSpec_repairsId_key" ON "RunSpec"("repairsId");

-- CreateIndex
CREATE UNIQUE INDEX "RunSpec_goalId_version_key" ON "RunSpec"("goalId", "version");

-- CreateIndex
CREATE INDEX "Approval_goalId_id_idx" ON "Approval"("goalId", "id");

-- CreateIndex
CREATE INDEX "Approval_status_expiresAt_idx" ON "Approval"("status", "expiresAt");

-- CreateIndex
CREATE UNIQUE INDEX "Material_goalId_number_key" ON "Material"("goalId", "number");

-- CreateIndex
CREATE UNIQUE INDEX "Binding_goalId_key" ON "Binding"("goalId");

-- CreateIndex
CREATE UNIQUE INDEX "Binding_phone_key" ON "Binding"("phone");

-- CreateIndex
CREATE INDEX "CallerMessage_ownerId_handled_id_idx" ON "CallerMessage"("ownerId", "handled", "id");

-- CreateIndex
CREATE INDEX "CallerMessage_goalId_id_idx" ON "CallerMessage"("goalId", "id");

-- CreateIndex
CREATE UNIQUE INDEX "CallerMessage_runId_position_key" ON "CallerMessage"("runId", "position");

-- CreateIndex
CREATE INDEX "Review_goalId_id_idx" ON "Review"("goalId", "id");

-- CreateIndex
CREATE INDEX "Publication_goalId_id_idx" ON "Publication"("goalId", "id");

-- CreateIndex
CREATE UNIQUE INDEX "Run_token_key" ON "Run"("token");

-- CreateIndex
CREATE UNIQUE INDEX "Run_callSid_key" ON "Run"("callSid");

-- CreateIndex
CREATE INDEX "Run_stage_priority_id_idx" ON "Run"("stage", "priority", "id");

-- CreateIndex
CREATE INDEX "Run_stage_deadline_idx" ON "Run"("stage", "deadline");

-- CreateIndex
CREATE INDEX "Run_transcriptDeleted_finishedAt_idx" ON "Run"("transcriptDeleted", "finishedAt");

-- CreateIndex
CREATE INDEX "Run_campaignId_stage_idx" ON "Run"("campaignId", "stage");

-- CreateIndex
CREATE INDEX "Run_phone_claimedAt_idx" ON "Run"("phone", "claimedAt");

-- CreateIndex
CREATE INDEX "Run_goalId_id_idx" ON "Run"("goalId", "id");

-- CreateIndex
CREATE INDEX "Run_goalId_source_idx" ON "Run"("goalId", "source");

-- CreateIndex
CREATE INDEX "Run_goalId_finishedAt_idx" ON "Run"("goalId", "finishedAt");

-- CreateIndex
CREATE INDEX "Run_ownerId_id_idx" ON "Run"("ownerId", "id");

-- CreateIndex
CREATE INDEX "Run_ownerId_standing_id_idx" ON "Run"("ownerId", "standing", "id");

-- CreateIndex
CREATE UNIQUE INDEX "Run_approvalId_stepId_attempt_key" ON "Run"("approvalId", "stepId", "attempt");

-- CreateIndex
CREATE UNIQUE INDEX "Run_goalId_idempotencyKey_key" ON "Run"("goalId", "idempotencyKey");

-- CreateIndex
CREATE INDEX "Booking_ownerId_createdAt_idx" ON "Booking"("ownerId", "createdAt");

-- CreateIndex
CREATE UNIQUE INDEX "TextQuestion_openFor_key" ON "TextQuestion"("openFor");

-- CreateIndex
CREATE INDEX "TextQuestion_phone_createdAt_idx" ON "TextQuestion"("phone", "createdAt");

-- CreateIndex
CREATE INDEX "Pattern_ownerId_idx" ON "Pattern"("ownerId");

-- CreateIndex
CREATE INDEX "Webhook_ownerId_idx" ON "Webhook"("ownerId");

-- CreateIndex
CREATE INDEX "WebhookDelivery_ownerId_id_idx" ON "WebhookDelivery"("ownerId", "id");

-- CreateIndex
CREATE INDEX "WebhookDelivery_webhookId_status_createdAt_idx" ON "WebhookDelivery"("webhookId", "status", "createdAt");

-- AddForeignKey
ALTER TABLE "GoalEvent" ADD CONSTRAINT "GoalEvent_goalId_fkey" FOREIGN KEY ("goalId") REFERENCES "Goal"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Plan" ADD CONSTRAINT "Plan_goalId_fkey" FOREIGN KEY ("goalId") REFERENCES "Goal"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "RunSpec" ADD CONSTRAINT "RunSpec_goalId_fkey" FOREIGN KEY ("goalId") REFERENCES "Goal"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ScenarioResult" ADD CONSTRAINT "ScenarioResult_runSpecId_fkey" FOREIGN KEY ("runSpecId") REFERENCES "RunSpec"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Approval" ADD CONSTRAINT "Approval_goalId_fkey" FOREIGN KEY ("goalId") REFERENCES "Goal"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "MaterialReading" ADD CONSTRAINT "MaterialReading_materialId_fkey" FOREIGN KEY ("materialId") REFERENCES "Material"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Run" ADD CONSTRAINT "Run_goalId_fkey" FOREIGN KEY ("goalId") REFERENCES "Goal"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Run" ADD CONSTRAINT "Run_runSpecId_fkey" FOREIGN KEY ("runSpecId") REFERENCES "RunSpec"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Run" ADD CONSTRAINT "Run_approvalId_fkey" FOREIGN KEY ("approvalId") REFERENCES "Approval"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Turn" ADD CONSTRAINT "Turn_runId_fkey" FOREIGN KEY ("runId") REFERENCES "Run"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "CarrierEvent" ADD CONSTRAINT "CarrierEvent_runId_fkey" FOREIGN KEY ("runId") REFERENCES "Run"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Booking" ADD CONSTRAINT "Booking_runId_fkey" FOREIGN KEY ("runId") REFERENCES "Run"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "TextQuestion" ADD CONSTRAINT "TextQuestion_runId_fkey" FOREIGN KEY ("runId") REFERENCES "Run"("id") ON DELETE RESTRICT ON UPDATE CASCADE;
