function answer = isstring(~)
  answer = true;
end
