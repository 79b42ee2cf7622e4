var r=()=>navigator.serviceWorker.register("service-worker.js");function e(){"serviceWorker"in navigator&&addEventListener("load",()=>r().catch(()=>{}))}export{r as a,e as b};
