import{methodPicker}from"./chunk-5MGE6O3Q.js";import"./chunk-XFWHRUWR.js";import"./chunk-77GNNPWM.js";export{methodPicker};
