var t={};export{t as PLACES};
