import { settleBookingByText } from '../services/bookings/settle-booking.js';
import { checkTextQuestion, sendTextQuestion } from '../services/bookings/text-questions.js';
import { verifyBooking } from '../services/bookings/verify-booking.js';
import { auditDrift, createReceipt } from '../services/runs/analyze-transcript.js';
import { checkCall } from '../services/runs/check-call.js';
import { dialRun } from '../services/runs/dial-run.js';
import { finishRun } from '../services/runs/finish-run.js';

export const runActivities = {
  dialRun,
  checkCall,
  createReceipt,
  verifyBooking,
  auditDrift,
  finishRun,
  sendTextQuestion,
  checkTextQuestion,
  settleBookingByText,
};
