function answer = ishandle(~)
  answer = true;
end
