// Writes the .vsix. The Marketplace shows the README apart from the files that it refers to, so its images and links
// need the address of a public repository.
import { createVSIX } from '@vscode/vsce';

const { REPOSITORY_URL: repository, GITHUB_SHA: commit = 'HEAD' } = process.env;
const links = repository
  ? { baseContentUrl: `${repository}/blob/${commit}`, baseImagesUrl: `${repository}/raw/${commit}` }
  : { rewriteRelativeLinks: false };

await createVSIX({ dependencies: false, allowMissingRepository: true, ...links });
