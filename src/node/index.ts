// The part of the library that needs Node: files and worker threads.
export { FileStore } from './file-store.ts';
export { loadRuleset } from './files.ts';
