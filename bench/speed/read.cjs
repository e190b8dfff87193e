// The baseline for a tree: read and hash every file.
const { createHash } = require('node:crypto');
const { readdirSync, readFileSync } = require('node:fs');

function read(folder) {
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    const path = `${folder}/${entry.name}`;
    if (entry.isDirectory()) read(path);
    else if (entry.isFile()) createHash('sha256').update(readFileSync(path)).digest('hex');
  }
}

read(process.argv[2]);
