function [samples, rate] = audioread(name, varargin)
  croupier_doubt(sprintf('the sound %s was replaced with silence', name));
  rate = 8192;
  samples = zeros(rate, 2);
end
