// What the build puts in front of `service.js`.

declare const RELEASE: string;
declare const FILES: string[];
