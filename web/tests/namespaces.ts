// Machines on networks of their own, so that a test never opens the table to a real one.

import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";

/** Linux lets a user make and link namespaces, unless a container or a policy forbids it. */
export const canMakeMachines =
  spawnSync("unshare", ["-Urn", "ip", "link", "add", "type", "veth"]).status === 0;

export class Machine {
  private constructor(
    readonly pid: number,
    readonly stop: () => void,
  ) {}

  /** One that is to be linked to a `neighbour` must be made beside it. */
  static async start(neighbour?: Machine): Promise<Machine> {
    const unshare = neighbour ? [...neighbour.enter, "unshare", "-n"] : ["unshare", "-Urn"];
    // It lasts as long as its input is open.
    const holder = spawn("env", [...unshare, "sh", "-c", "echo && exec cat"]);
    await once(holder.stdout, "data");
    const machine = new Machine(holder.pid ?? 0, () => holder.stdin.end());
    machine.ip("link set lo up");
    return machine;
  }

  /** The words that run a command there. */
  get enter(): string[] {
    return ["nsenter", `--target=${this.pid}`, "--user", "--net", "--preserve-credentials"];
  }

  ip(line: string): void {
    execFileSync("env", [...this.enter, "ip", ...line.split(" ")]);
  }

  /** Joins the two by an adapter called `name`. This one is SUBNET.1, and the other SUBNET.2. */
  link(other: Machine, name: string, subnet: string): void {
    this.ip(`link add name ${name} type veth peer name ${name} netns ${other.pid}`);
    for (const [index, machine] of [this, other].entries()) {
      machine.ip(`address add ${subnet}.${index + 1}/24 dev ${name}`);
      // Too small for IPv6, whose address comes late and makes Chromium drop its requests.
      machine.ip(`link set ${name} mtu 1200 up`);
    }
  }
}
