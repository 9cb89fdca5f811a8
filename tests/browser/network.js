// Machines in network namespaces of the test's own. Each can reach the hub, and has no route to any other.

import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { findChromium } from './player.js';
import { newFolder, Process, run } from './programs.js';

export const HUB_ADDRESS = '192.0.2.1';

/** Why no namespace can be made here, or false. */
export const noNamespaces = spawnSync('unshare', ['-rn', 'true']).status !== 0 && 'this user may not make network namespaces';

/** Makes a namespace. Returns the id of the process that keeps it, and the words that run a command in it. */
async function newNamespace(test, unshare) {
  const keeper = new Process(test, [...unshare, 'sh', '-c', 'ip link set lo up && echo up && exec sleep infinity']);
  await keeper.prints('up');
  return [keeper.id, ['nsenter', '--target', String(keeper.id), '--user', '--net', '--preserve-credentials']];
}

/** The hub and two machines, each as the words that run a command on it. Machine N has the address 198.51.100.N. */
export async function startNetwork(test) {
  const shell = (machine, script) => run([...machine, 'sh', '-ec', script]);
  const [, hub] = await newNamespace(test, ['unshare', '-rn']);
  await shell(hub, `ip address add ${HUB_ADDRESS} dev lo`);
  const machines = [];
  for (const number of [1, 2]) {
    const [id, machine] = await newNamespace(test, [...hub, 'unshare', '-n']);
    const [link, address] = [`to${number}`, `198.51.100.${number}`];
    await shell(hub, `ip link add ${link} up type veth peer name eth0 netns ${id}; ip route add ${address} dev ${link}`);
    await shell(machine, `ip address add ${address} dev eth0; ip link set eth0 up; ip route add ${HUB_ADDRESS} dev eth0`);
    machines.push(machine);
  }
  return [hub, ...machines];
}

/** A program that starts Chromium on `machine`. */
export function chromiumOn(test, machine) {
  const script = join(newFolder(test), 'chromium');
  writeFileSync(script, `#!/bin/sh\nexec ${machine.join(' ')} '${findChromium()}' "$@"\n`, { mode: 0o755 });
  return script;
}
