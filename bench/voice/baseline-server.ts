// The baseline: a bare WebSocket server that pipes the SDK's stream on each final prompt.
import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import Anthropic from '@anthropic-ai/sdk';
import { WebSocketServer } from 'ws';
import { DEFAULT_MODELS } from '../../adapters/anthropic/models.js';
import { serveParentRpc } from '../support/child.js';

export const served = serveParentRpc({
  async start(baseURL: string): Promise<string> {
    const sdk = new Anthropic({ apiKey: 'sandbox', authToken: null, baseURL });
    const server = new WebSocketServer({ host: '127.0.0.1', port: 0 }).on(
      'connection',
      (socket) => {
        const messages: Anthropic.MessageParam[] = [];
        socket.on('message', (data: Buffer) => {
          const { voicePrompt, last } = JSON.parse(data.toString()) as {
            voicePrompt?: string;
            last?: boolean;
          };
          if (!voicePrompt || !last) return;
          messages.push({ role: 'user', content: voicePrompt });
          sdk.messages
            .stream({ model: DEFAULT_MODELS.voice, max_tokens: 1024, messages })
            .on('text', (token) =>
              socket.send(JSON.stringify({ type: 'text', token, last: false })),
            )
            .on('finalMessage', ({ content }) => {
              messages.push({ role: 'assistant', content });
              socket.send(JSON.stringify({ type: 'text', token: '', last: true }));
            });
        });
      },
    );
    await once(server, 'listening');
    return `ws://127.0.0.1:${(server.address() as AddressInfo).port}`;
  },
});
