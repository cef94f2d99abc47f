function answer = isgraphics(varargin)
  answer = true;
end
