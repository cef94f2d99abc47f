function answer = isvalid(~)
  answer = true;
end
