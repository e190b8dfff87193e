import type { Capability, Reach } from '../../core/vocabulary.ts';

export const CAPABILITY_NOTES: Record<Capability, { readonly summary: string } & Record<Reach, string>> = {
  file_read: {
    summary: 'Reads local files.',
    fixed: 'Its own config, state or cache, or a few project files that it names.',
    open: 'Paths that the caller chooses, a search of a folder, or private data such as notes, history or the clipboard.',
  },
  file_write: {
    summary: 'Creates, edits, moves or deletes files.',
    fixed: 'Its own output, state or config, at places that it names.',
    open: "Paths that the caller chooses, the project at large, start-up files, or the agent's instructions and config.",
  },
  net_out: {
    summary: 'Sends requests or data over the network.',
    fixed: "Named services, where what is sent is a query or stays in the user's own account.",
    open: 'A URL, host or recipient that the caller chooses, or a place where others can read what is sent.',
  },
  net_in: {
    summary: 'Listens for connections.',
    fixed: 'On loopback only, as for a login callback or a preview.',
    open: 'From other machines: on all interfaces, through a tunnel, or as a webhook receiver.',
  },
  proc_spawn: {
    summary: 'Runs programs.',
    fixed: 'Particular programs, its own scripts among them.',
    open: 'Commands or code that the caller supplies, or that it downloads.',
  },
  cred_access: {
    summary: 'Uses or reads keys, tokens and passwords.',
    fixed: 'The key or login of the service that it serves.',
    open: "Secrets that are not its own: a password manager, the keychain, SSH keys, cookies, other programs' tokens.",
  },
  env_read: {
    summary: 'Reads environment variables.',
    fixed: 'Variables that it names.',
    open: 'The whole environment, or variables that the caller chooses.',
  },
  sys_info: {
    summary: 'Learns about the machine.',
    fixed: 'The operating system or the architecture.',
    open: 'An inventory: processes, users, network, hardware, installed software or location.',
  },
};
