function text = erase(text, unwanted)
  text = replace(text, unwanted, '');
end
