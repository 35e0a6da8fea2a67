import{methodPicker}from"./chunk-Q5UH3L4C.js";import"./chunk-5C7J7X3Y.js";export{methodPicker};
