function counts = count(text, patterns, varargin)
  counts = croupier_count(text, patterns, '(?<=[\s\S])', '', varargin);
end
