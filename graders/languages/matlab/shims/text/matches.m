function answer = matches(text, patterns, varargin)
  answer = croupier_count(text, patterns, '^>', '$', varargin) > 0;
end
