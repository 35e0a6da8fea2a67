import{methodPicker}from"./chunk-2UXPWM4N.js";import"./chunk-QBPNIEJ2.js";import"./chunk-LH47JHJW.js";export{methodPicker};
