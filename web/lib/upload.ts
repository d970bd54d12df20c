import type { Endpoint } from '../../api/contract/endpoint.js';

export interface Upload {
  filename: string;
  content_base64: string;
}

/**
 * Reads `file` as base64. Rejects before reading if the encoded size would exceed the endpoint's
 * `bodyLimit`.
 */
export function readUpload(file: File, { bodyLimit = 0 }: Endpoint): Promise<Upload> {
  return new Promise((resolve, reject) => {
    if ((file.size * 4) / 3 > bodyLimit) throw new Error(`${file.name} is too large to upload.`);
    const reader = new FileReader();
    reader.onerror = () => reject(new Error(`${file.name} could not be read.`));
    reader.onload = () => {
      const dataUrl = reader.result as string;
      resolve({ filename: file.name, content_base64: dataUrl.slice(dataUrl.lastIndexOf(',') + 1) });
    };
    reader.readAsDataURL(file);
  });
}
