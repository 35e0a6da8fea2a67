import{methodPicker}from"./chunk-PCACVREG.js";import"./chunk-PYF7MTTG.js";export{methodPicker};
