import{h as e}from"./chunk-AQQVLZCC.js";var v=e(()=>async()=>({items:[]}));export{v as a};
