import{methodPicker}from"./chunk-DVMXWMWZ.js";import"./chunk-B74E2ICO.js";import"./chunk-5QAVD5NU.js";export{methodPicker};
