import { unescape as percentDecode } from 'node:querystring';
import { offersOfFile } from './file.ts';
import { download } from './http.ts';
import type { Offer, Session, Source } from './types.ts';

export async function openDownload(source: Source, session: Session): Promise<Offer[]> {
  const { bytes } = await session.once(`download ${source.location}`, () => download(source.location, session));
  return offersOfFile(bytes, percentDecode(new URL(source.location).pathname), source, session);
}
