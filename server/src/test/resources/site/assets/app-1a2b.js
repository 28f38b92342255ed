console.log("the same line again and again and again and again and again and again and again");
