import{b as o}from"./chunk-WK5DLYOZ.js";import"./chunk-WY2UXTXB.js";import"./chunk-SAIJQRS6.js";import"./chunk-QERM35PV.js";export{o as methodPicker};
