// The site's copy of the npm package.
export * from "mediabunny";
