import { CircleAlert, Compass } from 'lucide-react';
import { Link, Navigate, type RouteObject } from 'react-router';
import { redeemSignInLink } from '../accounts/sign-in-page.js';
import { CampaignPage } from '../campaigns/campaign-page.js';
import { CampaignsPage } from '../campaigns/campaigns-page.js';
import { NewCampaignPage } from '../campaigns/new-campaign-page.js';
import { ChatPage, LatestChatRedirect } from '../chat/chat-page.js';
import { GoalPage } from '../goals/goal-page.js';
import { GoalsPage } from '../goals/goals-page.js';
import { HotlinesPage } from '../hotlines/hotlines-page.js';
import { InboxPage } from '../inbox/inbox-page.js';
import { RunPage } from '../runs/run-page.js';
import { RunsPage } from '../runs/runs-page.js';
import { SettingsPage } from '../settings/settings-page.js';
import { EmptyState } from '../ui/states.js';
import { Shell } from './shell.js';

const errorPage = (
  <EmptyState
    icon={CircleAlert}
    title="This page could not be shown"
    action={
      <a className="button secondary" href="">
        Reload
      </a>
    }
  >
    Nothing is lost, and your calls carry on. If Ringfence has just been updated, a reload mends it.
  </EmptyState>
);

const notFoundPage = (
  <EmptyState
    icon={Compass}
    title="There is no such page"
    action={
      <Link className="button secondary" to="/">
        Go to the chat
      </Link>
    }
  >
    The address may be mistyped.
  </EmptyState>
);

/** Each top-level path must also be in the API's console router, which serves index.html for it. */
export const ROUTES: RouteObject[] = [
  {
    element: <Shell />,
    errorElement: errorPage,
    hydrateFallbackElement: <></>,
    children: [
      { index: true, element: <Navigate to="/chat" replace /> },
      { path: 'sign-in', loader: redeemSignInLink, element: null },
      { path: 'chat', element: <LatestChatRedirect /> },
      { path: 'chat/:id', element: <ChatPage /> },
      { path: 'inbox', element: <InboxPage /> },
      // Lazy-loaded, because the chart library is as large as the rest of the bundle.
      {
        path: 'overview',
        lazy: {
          Component: async () => (await import('../overview/overview-page.js')).OverviewPage,
        },
      },
      { path: 'goals', element: <GoalsPage /> },
      { path: 'goals/:id/:tab?', element: <GoalPage /> },
      { path: 'calls', element: <RunsPage /> },
      { path: 'calls/:id', element: <RunPage /> },
      { path: 'campaigns', element: <CampaignsPage /> },
      { path: 'campaigns/new', element: <NewCampaignPage /> },
      { path: 'campaigns/:id', element: <CampaignPage /> },
      { path: 'hotlines', element: <HotlinesPage /> },
      { path: 'settings/:tab?', element: <SettingsPage /> },
      { path: '*', element: notFoundPage },
    ],
  },
];
