import{methodPicker}from"./chunk-2I4IPGPV.js";import"./chunk-FNKYWZQO.js";export{methodPicker};
