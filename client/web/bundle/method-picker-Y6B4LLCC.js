import{b as o}from"./chunk-GUS35SMR.js";import"./chunk-3OWEMQHP.js";import"./chunk-QCNO6GC4.js";import"./chunk-DVH75PAF.js";export{o as methodPicker};
