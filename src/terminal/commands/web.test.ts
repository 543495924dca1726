import { expect, test } from 'vitest';
import { roomAddresses } from './web.ts';

test('the room is given this machine’s network addresses, and not its loopback', () => {
  const interfaces = {
    lo: [{ family: 'IPv4', internal: true, address: '127.0.0.1' }],
    wifi: [
      { family: 'IPv6', internal: false, address: '2001:db8::7' },
      { family: 'IPv4', internal: false, address: '192.0.2.7' },
    ],
  };
  expect(roomAddresses('0.0.0.0', interfaces)).toEqual(['192.0.2.7']);
  expect(roomAddresses('127.0.0.2', interfaces)).toEqual(['127.0.0.2']);
});
