import{h,showScreen,t}from"./chunk-UQJ5NQXF.js";function mount(){showScreen(t("phone.title"),h("main",{class:"page phone"},h("h1",{},t("phone.title"))))}export{mount};
